package io.seckill.gateway.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.seckill.common.wire.Json;
import io.seckill.common.wire.request.Term;
import io.seckill.common.wire.request.Terms;
import io.seckill.common.wire.sale.SaleTerms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;

/** {@link SaleTerms} says what a sale has and when it may change. The reference and the console must agree with it. */
class TermsAgreeTest {
    private static final JsonNode SCHEMAS =
            Json.tree(new Yaml().load(text("openapi.yaml"))).at("/components/schemas");

    @Test
    void theReferenceHasEachTermWhereItIsTakenOrShown() {
        assertThat(fieldsOf("NewSale")).containsExactlyInAnyOrder(terms(term -> true, "id", "items"));
        assertThat(fieldsOf("SaleValues"))
                .containsExactlyInAnyOrder(terms(term -> term.until() != Term.Until.CREATION, "items"));
        assertThat(fieldsOf("Sale")).contains(terms(term -> true));
        assertThat(fieldsOf("SalePage")).contains(terms(Term::shown));
    }

    @Test
    void theConsoleFixesWhatTheServiceFixes() {
        assertThat(consoleList("FIXED_AT_CREATION"))
                .containsExactlyInAnyOrder(terms(term -> term.until() == Term.Until.CREATION, "id"));
        assertThat(consoleList("FIXED_AT_START"))
                .containsExactlyInAnyOrder(terms(term -> term.until() == Term.Until.START));
        assertThat(consoleList("FIXED_AT_START_OF_A_LINE"))
                .containsExactlyInAnyOrder(terms(term -> term.until() == Term.Until.START_OF_A_LINE));
        assertThat(consoleList("FIXED_AT_START_OF_A_RAFFLE"))
                .containsExactlyInAnyOrder(terms(term -> term.until() == Term.Until.START_OF_A_RAFFLE));
    }

    private static String[] terms(Predicate<Term> wanted, String... more) {
        return Terms.names(
                SaleTerms.FIELDS.stream()
                        .filter(field -> wanted.test(field.term()))
                        .toList(),
                more);
    }

    private static Collection<String> fieldsOf(String schema) {
        return SCHEMAS.path(schema).path("properties").propertyNames();
    }

    private static List<String> consoleList(String name) {
        Matcher list = Pattern.compile("const " + name + " = \\[([^]]*)]").matcher(text("pages/console/sale-terms.js"));
        assertThat(list.find()).as(name).isTrue();
        return Pattern.compile("\\w+")
                .matcher(list.group(1))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String text(String resource) {
        try {
            return new ClassPathResource(resource).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
