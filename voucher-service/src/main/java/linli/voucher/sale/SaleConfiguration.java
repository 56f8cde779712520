package linli.voucher.sale;

import linli.common.broker.Queues;
import linli.common.sale.ClaimMessage;
import org.springframework.amqp.core.Queue;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SaleConfiguration {

    @Bean
    Queue claimQueue() {
        return Queues.durable(ClaimMessage.QUEUE);
    }
}
