/** What voucher-service and order-service say to each other about a flash sale. Claims and verdicts travel through RabbitMQ, may arrive twice or out of order, and are safe to repeat. */
@NullMarked
package linli.common.sale;

import org.jspecify.annotations.NullMarked;
