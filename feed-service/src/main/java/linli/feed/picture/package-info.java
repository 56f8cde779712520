/** Makes an uploaded file fit to publish: a picture of a known format and size, upright, and without what the camera noted. */
@NullMarked
package linli.feed.picture;

import org.jspecify.annotations.NullMarked;
