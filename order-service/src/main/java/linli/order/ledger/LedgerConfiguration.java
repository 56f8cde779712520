package linli.order.ledger;

import linli.common.broker.Listeners;
import linli.common.broker.Queues;
import linli.common.sale.ClaimMessage;
import org.springframework.amqp.core.AcknowledgeMode;
import org.springframework.amqp.core.Queue;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LedgerConfiguration {

    @Bean
    Queue claimQueue() {
        return Queues.durable(ClaimMessage.QUEUE);
    }

    @Bean
    DirectMessageListenerContainer claimListener(ConnectionFactory broker, ClaimConsumer consumer) {
        var container = Listeners.on(broker, ClaimMessage.QUEUE, consumer);
        container.setAcknowledgeMode(AcknowledgeMode.MANUAL);
        container.setPrefetchCount(32);
        return container;
    }
}
