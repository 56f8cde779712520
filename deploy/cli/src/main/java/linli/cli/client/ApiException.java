package linli.cli.client;

/** A call got no answer, or not the one that its caller cannot do without. The message is fit to show a user. */
public final class ApiException extends RuntimeException {

    ApiException(String message) {
        super(message);
    }

    ApiException(String message, Throwable cause) {
        super(message, cause);
    }
}
