package linli.common.broker;

import org.springframework.amqp.rabbit.core.RabbitTemplate;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.rabbitmq.autoconfigure.RabbitTemplateCustomizer;
import org.springframework.context.annotation.Bean;

@AutoConfiguration
@ConditionalOnClass(RabbitTemplate.class)
class BrokerAutoConfiguration {

    /** A broker that is short of memory or disk blocks connections that publish. Consumers must go on, to relieve it. */
    @Bean
    RabbitTemplateCustomizer publishApartFromConsumers() {
        return template -> template.setUsePublisherConnection(true);
    }
}
