/* CRC-32 eight bytes at a time. TeaVM's takes one at a time, and makes an object for each sum. */

/* The row N holds the remainder of each byte that N zeros follow. It is filled when first used. */
static uint32_t remainders[8][256];

static void fill_remainders(void) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t remainder = byte;
    for (int zeros = 0; zeros < 8; zeros++) {
      for (int bit = 0; bit < 8; bit++) {
        remainder = (remainder >> 1) ^ (remainder & 1 ? 0xEDB88320 : 0);
      }
      remainders[zeros][byte] = remainder;
    }
  }
}

/* TeaVM passes an array as the address of its items. */
static int32_t crc32_of(int8_t *bytes, int32_t start, int32_t length) {
  if (remainders[0][1] == 0) {
    fill_remainders();
  }
  const uint8_t *at = (uint8_t *)bytes + start;
  uint32_t sum = UINT32_MAX;
  for (; length >= 8; length -= 8, at += 8) {
    sum = remainders[7][at[0] ^ (sum & 0xFF)] ^ remainders[6][at[1] ^ (sum >> 8 & 0xFF)] ^
          remainders[5][at[2] ^ (sum >> 16 & 0xFF)] ^ remainders[4][at[3] ^ (sum >> 24)] ^
          remainders[3][at[4]] ^ remainders[2][at[5]] ^ remainders[1][at[6]] ^ remainders[0][at[7]];
  }
  for (; length > 0; length--, at++) {
    sum = remainders[0][*at ^ (sum & 0xFF)] ^ (sum >> 8);
  }
  return (int32_t)~sum;
}
