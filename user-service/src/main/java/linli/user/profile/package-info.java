/** What users tell about themselves beyond a name and a picture. */
@NullMarked
package linli.user.profile;

import org.jspecify.annotations.NullMarked;
