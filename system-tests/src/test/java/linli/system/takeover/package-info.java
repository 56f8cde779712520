/** Taking over an hmdp installation, from the command to what the API then shows. */
package linli.system.takeover;
