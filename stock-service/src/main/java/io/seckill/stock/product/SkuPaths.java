package io.seckill.stock.product;

import org.apache.catalina.connector.Connector;
import org.apache.tomcat.util.buf.EncodedSolidusHandling;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.stereotype.Component;

/** Tomcat refuses an escaped slash, which a SKU may have. Passed through, it stays within its segment of the path. */
@Component
class SkuPaths implements TomcatConnectorCustomizer {
    @Override
    public void customize(Connector connector) {
        connector.setEncodedSolidusHandling(EncodedSolidusHandling.PASS_THROUGH.getValue());
    }
}
