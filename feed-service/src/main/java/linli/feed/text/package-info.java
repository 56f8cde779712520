/** What users type. hmdp's pages insert some of it as HTML, so nothing that could run leaves this service. */
@NullMarked
package linli.feed.text;

import org.jspecify.annotations.NullMarked;
