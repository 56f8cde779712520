/** The pages, the API reference and the walk-through, as a newcomer meets them. */
package linli.system.web;
