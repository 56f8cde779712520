package linli.voucher.repair;

import linli.common.broker.Inbox;
import org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class RepairConfiguration {
    @Bean
    DirectMessageListenerContainer parkedListener(Inbox inbox, ParkedMessages parked) {
        return inbox.subscribeToParked(parked::keep);
    }
}
