package io.seckill.stock.deadletter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.seckill.common.plumbing.kafka.EventWriter;
import io.seckill.common.wire.event.Topics;
import io.seckill.common.wire.problem.Code;
import io.seckill.common.wire.problem.Refusals;
import io.seckill.common.wire.request.Fields;
import io.seckill.common.wire.request.ListQuery;
import io.seckill.common.wire.request.Page;
import io.seckill.stock.change.Author;
import io.seckill.stock.change.ChangeLog;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.RequestEntity;
import org.springframework.kafka.KafkaException;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Lets an operator see the records that no consumer could read, and offer them again, for example after an upgrade. */
@RestController
@RequestMapping("/admin/v1/dead-letters")
record DeadLetterController(DeadLetters letters, ErasedLetters erased, EventWriter writer, ChangeLog changes) {
    private static final Pattern ID = Pattern.compile("(\\d{1,5})-(\\d{1,12})");
    private static final int SHOWN_BYTES = 4_096;

    /** {@code value} is the record's beginning, as text. */
    record DeadLetter(
            @JsonIgnore long position,
            String id,
            Instant at,
            String consumer,
            String topic,
            String error,
            @Nullable String key,
            @Nullable String value) {}

    @GetMapping
    Page<DeadLetter> list(@RequestParam MultiValueMap<String, String> parameters) {
        ListQuery query = new ListQuery(parameters);
        return query.page(letters.after(query.afterNumber(), query.rowsToFetch(), this::view), DeadLetter::position);
    }

    /** Every consumer takes a record twice without harm. One that still cannot be read becomes a new dead letter. */
    @PostMapping("/{id}/replay")
    @ResponseStatus(HttpStatus.ACCEPTED)
    DeadLetter replay(@PathVariable String id, RequestEntity<byte[]> request, @RequestAttribute String operator) {
        Author author = Author.of(operator, Fields.parse(request.getBody()).only("reason"));
        ConsumerRecord<String, byte[]> record = find(id);
        DeadLetter letter = view(record);
        if (erased.includes(record)) {
            throw Code.CONFLICT.exception("The dead letter is of a buyer who was erased.");
        }
        if (!Topics.ALL.contains(letter.topic())) {
            throw Code.CONFLICT.exception("The dead letter does not name a topic that it could go back to.");
        }
        try {
            writer.writeAll(List.of(new ProducerRecord<>(letter.topic(), record.key(), record.value())));
        } catch (CompletionException | KafkaException e) {
            throw Refusals.KAFKA_AWAY.exception();
        }
        changes.record(author, "dead_letter.replayed", id, null);
        return letter;
    }

    private ConsumerRecord<String, byte[]> find(String id) {
        Matcher parts = ID.matcher(id);
        List<ConsumerRecord<String, byte[]>> next = parts.matches()
                ? letters.after(
                        DeadLetters.position(Integer.parseInt(parts.group(1)), Long.parseLong(parts.group(2)) - 1),
                        1,
                        record -> record)
                : List.of();
        return next.stream()
                .filter(record -> view(record).id().equals(id))
                .findFirst()
                .orElseThrow(() -> Code.NOT_FOUND.exception("There is no dead letter '" + id + "'."));
    }

    private DeadLetter view(ConsumerRecord<String, byte[]> record) {
        boolean hidden = erased.includes(record);
        byte[] value = hidden ? null : record.value();
        return new DeadLetter(
                DeadLetters.position(record.partition(), record.offset()),
                record.partition() + "-" + record.offset(),
                Instant.ofEpochMilli(record.timestamp()),
                header(record, "seckill-consumer"),
                header(record, "seckill-topic"),
                hidden ? "Its buyer was erased." : header(record, "seckill-error"),
                hidden || record.key() == null ? null : StringUtils.truncate(record.key(), SHOWN_BYTES),
                value == null ? null : new String(value, 0, Math.min(value.length, SHOWN_BYTES), UTF_8));
    }

    private static String header(ConsumerRecord<String, byte[]> record, String name) {
        Header header = record.headers().lastHeader(name);
        return header == null ? "" : new String(header.value(), UTF_8);
    }
}
