/** Daily check-ins, in the business zone. MySQL records them; Redis bitmaps serve them and refill themselves. */
@NullMarked
package linli.user.checkin;

import org.jspecify.annotations.NullMarked;
