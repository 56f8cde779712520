package linli.common.web;

import feign.RequestInterceptor;
import jakarta.servlet.Filter;
import java.util.List;
import linli.common.api.Headers;
import linli.common.cluster.ClusterSettings;
import linli.common.monitor.Trace;
import linli.common.transport.Batch;
import linli.common.transport.BatchServlet;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.boot.webmvc.autoconfigure.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.cbor.JacksonCborHttpMessageConverter;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.filter.CharacterEncodingFilter;
import org.springframework.web.filter.RequestContextFilter;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.DispatcherServlet;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

@AutoConfiguration
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
@Import({
    SecretFilter.class,
    CallFilter.class,
    ApiExceptionHandler.class,
    JsonBodies.class,
    UnknownFieldAdvice.class,
    ReplyHandlerAdapter.class,
    DecimalBinding.class
})
class ServiceAutoConfiguration implements WebMvcConfigurer, WebMvcRegistrations {
    private final IndexedHandlerMapping mapping = new IndexedHandlerMapping();

    /** Looked up late, since it needs the mapper and the validator that this class helps to configure. */
    private final ObjectProvider<JsonBodies> bodies;

    ServiceAutoConfiguration(ObjectProvider<JsonBodies> bodies) {
        this.bodies = bodies;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new RequestArguments());
        resolvers.add(new PageArgumentResolver());
        resolvers.add(new EditArgumentResolver(SingletonSupplier.of(bodies::getObject)));
    }

    @Override
    public void configureMessageConverters(HttpMessageConverters.ServerBuilder converters) {
        // CBOR is on the class path for batches. The bodies of clients stay JSON.
        converters.configureMessageConvertersList(
                all -> all.removeIf(JacksonCborHttpMessageConverter.class::isInstance));
    }

    @Override
    public void addInterceptors(InterceptorRegistry interceptors) {
        interceptors.addInterceptor(new UnexpectedBodyInterceptor());
    }

    @Override
    public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return mapping;
    }

    @Bean
    ServletRegistrationBean<BatchServlet> batchServlet(List<Filter> filters, DispatcherServlet dispatcher) {
        // The secret comes with the batch, and Boot's two filters would do nothing that a call lacks.
        var ofEachCall = filters.stream()
                .filter(it -> !(it instanceof SecretFilter
                        || it instanceof CharacterEncodingFilter
                        || it instanceof RequestContextFilter));
        return new ServletRegistrationBean<>(
                new BatchServlet(ofEachCall.toList(), dispatcher, mapping::isBatchMapped), Batch.PATH);
    }

    @Bean
    RequestInterceptor sendTheSecret(ClusterSettings cluster) {
        return request -> request.header(Headers.SECRET, cluster.secret());
    }

    @Bean
    RequestInterceptor sendTheTraceId() {
        return request -> Trace.current().ifPresent(id -> request.header(Trace.HEADER, id));
    }

    @Bean
    JsonMapperBuilderCustomizer businessTimes(ClusterSettings cluster) {
        return json -> json.addModule(new BusinessTimes(cluster.zone()).module());
    }
}
