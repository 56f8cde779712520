package linli.feed.post;

import linli.common.broker.Topic;

/** From this service to itself: a new post awaits its delivery to its author's fans. */
public record Posted(long id) {
    public static final Topic<Posted> TOPIC = new Topic<>("linli.posted", Posted.class);
}
