/** The HTTP side of every service: who may call, how JSON is read, and how a failure becomes an answer. */
@NullMarked
package linli.common.web;

import org.jspecify.annotations.NullMarked;
