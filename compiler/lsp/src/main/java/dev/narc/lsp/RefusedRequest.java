package dev.narc.lsp;

import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** A request that cannot be met, for a reason that the editor shows to the writer. */
final class RefusedRequest extends ResponseErrorException {
  RefusedRequest(String reason) {
    super(new ResponseError(ResponseErrorCode.RequestFailed, reason, null));
  }
}
