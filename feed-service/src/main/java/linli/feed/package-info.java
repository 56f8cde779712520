/** feed-service: posts with their comments, likes and pictures, who follows whom, and each reader's feed. */
@NullMarked
package linli.feed;

import org.jspecify.annotations.NullMarked;
