package linli.order.alipay;

/** A call failed or its reply cannot be trusted. It may have taken effect all the same, and is safe to repeat. */
public final class AlipayException extends RuntimeException {
    AlipayException(String message) {
        super(message);
    }

    AlipayException(String message, Throwable cause) {
        super(message, cause);
    }
}
