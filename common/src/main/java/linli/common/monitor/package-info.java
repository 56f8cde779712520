/** What an operator sees. Meters come from Micrometer's global registry as loggers come from SLF4J's, and on a hot path they count once a batch or are plain counters. */
@NullMarked
package linli.common.monitor;

import org.jspecify.annotations.NullMarked;
