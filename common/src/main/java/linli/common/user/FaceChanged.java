package linli.common.user;

import linli.common.broker.Topic;

/** From user-service to feed-service: any copy of this user's {@link Face} is out of date. */
public record FaceChanged(long userId) {
    public static final Topic<FaceChanged> TOPIC = new Topic<>("linli.face-changed", FaceChanged.class);
}
