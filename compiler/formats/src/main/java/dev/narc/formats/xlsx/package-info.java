/**
 * Changes a workbook that people have worked in. The bytes of an {@code .xlsx} file come in and go
 * out, and whatever is not changed, known here or not, is carried along. fastexcel, which writes
 * new workbooks, cannot open one. Nothing here knows what the rows mean.
 */
@NullMarked
package dev.narc.formats.xlsx;

import org.jspecify.annotations.NullMarked;
