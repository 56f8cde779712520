package linli.feed.follow;

import linli.common.broker.Topic;

/** From this service to itself: an author's posts are no longer pushed, and the fans' inboxes must say so. */
public record BecamePulled(long author) {
    public static final Topic<BecamePulled> TOPIC = new Topic<>("linli.became-pulled", BecamePulled.class);
}
