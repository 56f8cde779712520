/** Finds the replicas of a service, and keeps calls away from those that are starting, leaving, silent or dead. */
@NullMarked
package linli.common.discovery;

import org.jspecify.annotations.NullMarked;
