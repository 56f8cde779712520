package linli.order.ledger;

import linli.common.broker.Listeners;
import linli.common.sale.ClaimQueues;
import org.springframework.amqp.core.AcknowledgeMode;
import org.springframework.amqp.rabbit.connection.ConnectionFactory;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class LedgerConfiguration {

    @Bean
    DirectMessageListenerContainer claimListener(ConnectionFactory broker, ClaimConsumer consumer) {
        var container = Listeners.on(broker, ClaimQueues.CLAIMS, consumer);
        container.setAcknowledgeMode(AcknowledgeMode.MANUAL);
        container.setPrefetchCount(32);
        return container;
    }
}
