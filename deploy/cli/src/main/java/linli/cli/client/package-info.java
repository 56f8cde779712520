/** Talks to a running cluster over HTTP as any client would. The commands and the system tests share it. */
@NullMarked
package linli.cli.client;

import org.jspecify.annotations.NullMarked;
