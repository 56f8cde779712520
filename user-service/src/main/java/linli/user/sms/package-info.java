/** Text messages, through Aliyun or into files, and the notice to a buyer whose turn came. */
@NullMarked
package linli.user.sms;

import org.jspecify.annotations.NullMarked;
