package linli.common.sql;

import com.baomidou.mybatisplus.autoconfigure.ConfigurationCustomizer;
import com.baomidou.mybatisplus.core.MybatisConfiguration;
import java.util.List;
import org.apache.ibatis.reflection.factory.DefaultObjectFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.util.ReflectionUtils;

/** Makes rows that are records. For one that is not public, MyBatis's own factory takes an exception on every row. */
@AutoConfiguration
@ConditionalOnClass(ConfigurationCustomizer.class)
class RowFactory extends DefaultObjectFactory implements ConfigurationCustomizer {

    @Override
    public void customize(MybatisConfiguration configuration) {
        configuration.setObjectFactory(this);
    }

    @Override
    public <T> T create(Class<T> type, @Nullable List<Class<?>> types, @Nullable List<Object> values) {
        if (!type.isRecord() || types == null || values == null) {
            return super.create(type, types, values);
        }
        try {
            return ReflectionUtils.accessibleConstructor(type, types.toArray(Class<?>[]::new))
                    .newInstance(values.toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("A row is no " + type.getName(), e);
        }
    }
}
