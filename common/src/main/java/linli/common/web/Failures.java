package linli.common.web;

import feign.FeignException;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletionException;
import linli.common.api.Code;
import linli.common.api.Language;
import linli.common.api.Refusal;
import linli.common.api.Reply;
import linli.common.cluster.LogThrottle;
import linli.common.cluster.Outages;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.multipart.MultipartException;

/** The one place where a service's exceptions become a status and a code. */
@RestControllerAdvice
class Failures {
    private static final Logger log = LoggerFactory.getLogger(Failures.class);

    private final LogThrottle faults = new LogThrottle();
    private final LogThrottle outages = new LogThrottle();

    @ExceptionHandler
    ResponseEntity<Reply<Void>> handle(Exception thrown, HttpServletRequest request, Language language) {
        return answer(thrown, request.getMethod().equals("GET"), language);
    }

    ResponseEntity<Reply<Void>> answer(Exception thrown, boolean readOnly, Language language) {
        var failure = thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        var badInput = new BadInput(language).explain(failure);
        if (badInput != null) {
            return Replies.status(400).body(badInput);
        }
        var refusal = failure instanceof Refusal given ? given : new Refusal(codeOf(failure, readOnly));
        return Replies.status(refusal.code().status()).body(refusal.reply(language));
    }

    private Code codeOf(Throwable failure, boolean readOnly) {
        if (failure instanceof ErrorResponse response
                && response.getStatusCode().is4xxClientError()) {
            return switch (response.getStatusCode().value()) {
                case 404 -> Code.NOT_FOUND;
                case 405 -> Code.METHOD_NOT_ALLOWED;
                case 413 -> Code.FILE_TOO_LARGE;
                case 415 -> Code.UNSUPPORTED_MEDIA_TYPE;
                default -> Code.MALFORMED_REQUEST;
            };
        }
        if (failure instanceof InvalidParameterException || failure instanceof MultipartException) {
            return Code.MALFORMED_REQUEST;
        }
        if (!Outages.explain(failure)) {
            if (faults.admits()) {
                log.error("A request failed", failure);
            }
            return Code.INTERNAL_ERROR;
        }
        if (outages.admits()) {
            log.warn("A request met an outage: {}", failure.toString());
        }
        // Feign carries only questions, and a transaction that never began wrote nothing.
        boolean changedNothing =
                readOnly || failure instanceof FeignException || failure instanceof CannotCreateTransactionException;
        return changedNothing ? Code.UNAVAILABLE : Code.OUTCOME_UNKNOWN;
    }
}
