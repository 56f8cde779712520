package linli.common.broker;

/** A kind of fact, and the queue that carries it to the one service that wants it. */
public record Topic<E>(String queue, Class<E> type) {}
