package io.seckill.common.plumbing.sql;

import org.apache.ibatis.executor.Executor;
import org.apache.ibatis.executor.statement.SimpleStatementHandler;
import org.apache.ibatis.executor.statement.StatementHandler;
import org.apache.ibatis.mapping.BoundSql;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.LocalCacheScope;
import org.apache.ibatis.session.ResultHandler;
import org.apache.ibatis.session.RowBounds;
import org.jspecify.annotations.Nullable;
import org.mybatis.spring.SqlSessionFactoryBean;
import org.mybatis.spring.boot.autoconfigure.SqlSessionFactoryBeanCustomizer;

/** Prepares only the statements that have parameters. Connector/J would search a whole batch of {@link Literal}s for one. */
public final class MyBatisSettings extends Configuration implements SqlSessionFactoryBeanCustomizer {
    @Override
    public void customize(SqlSessionFactoryBean factory) {
        setMapUnderscoreToCamelCase(true);
        setArgNameBasedConstructorAutoMapping(true);
        setLocalCacheScope(LocalCacheScope.STATEMENT);
        factory.setConfiguration(this);
    }

    @Override
    @SuppressWarnings("rawtypes")
    public StatementHandler newStatementHandler(
            Executor executor,
            MappedStatement statement,
            Object arguments,
            RowBounds bounds,
            ResultHandler results,
            @Nullable BoundSql known) {
        BoundSql sql = known == null ? statement.getBoundSql(arguments) : known;
        return sql.getParameterMappings().isEmpty()
                ? new SimpleStatementHandler(executor, statement, arguments, bounds, results, sql)
                : super.newStatementHandler(executor, statement, arguments, bounds, results, sql);
    }
}
