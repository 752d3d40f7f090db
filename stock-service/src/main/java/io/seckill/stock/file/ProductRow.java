package io.seckill.stock.file;

import io.seckill.common.wire.problem.ProblemException;
import io.seckill.common.wire.request.Limits;
import io.seckill.stock.file.ProductColumns.Column;
import io.seckill.stock.file.ProductFile.Reason;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Currency;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One product in a file. What a cell leaves empty stays as the product has it, so each value is asked for with that. */
public final class ProductRow {
    /** As many digits as a spreadsheet shows. What it stores beyond them is noise. */
    private static final MathContext SHOWN = new MathContext(15);

    private static final Pattern MINOR_UNIT = Pattern.compile("(?i)cent|pence|minor|分");

    final long line;

    /** Of the whole row, which is not kept. */
    final int hash;

    /** Set when it is refused for a value of its own, which no option would mend. */
    @Nullable
    Reason unfit;

    private final ProductFile file;
    private final String name;
    private final Map<Column, String> cells = new EnumMap<>(Column.class);
    private final Set<Column> altered = EnumSet.noneOf(Column.class);

    ProductRow(Row row, String name, ProductFile file) {
        this.line = row.line();
        this.hash = row.values().hashCode();
        this.file = file;
        // Enough to tell that it is too long, even if each character takes two.
        this.name = StringUtils.left(name, 2 * Limits.NAME_CHARS + 1);
        file.columns.places().forEach((column, place) -> {
            cells.put(column, Faults.shorten(file.columns.cell(row, column)));
            if (row.altered().contains(place)) {
                altered.add(column);
            }
        });
    }

    public String sku() {
        return cell(Column.SKU);
    }

    public String name(@Nullable String known) {
        if (name.codePointCount(0, name.length()) > Limits.NAME_CHARS) {
            throw fault(Reason.INVALID_NAME, "has a name of more than " + Limits.NAME_CHARS + " characters");
        }
        return name.isEmpty() ? required(known, Column.NAME, Reason.NO_NAME, "name") : name;
    }

    /** From its own cell; or else the product's or the uploader's, unless the price or its heading names another. */
    public @Nullable String currency(@Nullable String known) {
        if (!cell(Column.CURRENCY).isEmpty()) {
            return CurrencySigns.named(cell(Column.CURRENCY))
                    .orElseThrow(() -> fault(Column.CURRENCY, "which is no ISO 4217 code such as CNY"));
        }
        if (cell(Column.LIST_PRICE).isEmpty()) {
            return known;
        }
        String said = known == null ? file.options.currency : known;
        return Stream.of(typedPrice().map(TypedNumber::sign).orElse(""), file.columns.priceRemark())
                .filter(sign -> said == null || !CurrencySigns.fits(sign, said))
                .flatMap(sign -> CurrencySigns.named(sign).stream())
                .findFirst()
                .orElse(said);
    }

    /** In the currency's minor unit. */
    public long listPrice(@Nullable String currency, @Nullable Long known) {
        if (cell(Column.LIST_PRICE).isEmpty()) {
            return required(known, Column.LIST_PRICE, Reason.NO_PRICE, "list price");
        }
        if (currency == null) {
            throw Faults.asking(line, "has a price, and nothing tells its currency", "currency", " with its code");
        }
        String heading = file.columns.cell(file.columns.header(), Column.LIST_PRICE);
        boolean plain = !MINOR_UNIT.matcher(heading).find() && CurrencySigns.fits(file.columns.priceRemark(), currency);
        if (!plain && file.options.priceUnit == null) {
            String doubt = "has " + Faults.quote(heading) + ", whose prices may not be in whole " + currency;
            throw Faults.asking(file.columns.header(), doubt, "priceUnit", "major, or minor for one such as cents");
        }
        boolean minor = "minor".equals(file.options.priceUnit);
        int decimals = minor ? 0 : Currency.getInstance(currency).getDefaultFractionDigits();
        String rule = (minor ? "the minor unit" : currency) + " has " + decimals + " decimals";
        return whole(Column.LIST_PRICE, decimals, currency, Limits.PRICE, rule);
    }

    /** Of a new product. No later upload changes it, so one that the file does not tell is asked about. */
    public long stock() {
        if (hasStock()) {
            boolean oversold = file.columns.areOfAShop() && cell(Column.STOCK).matches("-\\d+");
            return oversold ? 0 : whole(Column.STOCK, 0, null, Limits.PRODUCT_STOCK, "stock is a whole number");
        }
        if (file.options.stock != null) {
            return file.options.stock;
        }
        String noColumn = "has no column for the stock, and line " + line + " has a new product";
        throw file.columns.has(Column.STOCK)
                ? Faults.asking(line, "has a new product without a stock", "stock", "0, or the units of each such one")
                : Faults.asking(file.columns.header(), noColumn, "stock", " with the units of each, or ?stockColumn=");
    }

    /** WooCommerce writes "parent" for a variation that has none of its own. */
    public boolean hasStock() {
        return !cell(Column.STOCK).isEmpty() && !cell(Column.STOCK).equals("parent");
    }

    /** Empty for a workbook's number, which shows nothing of how its author writes one. */
    Optional<TypedNumber> typedPrice() {
        return altered.contains(Column.LIST_PRICE) ? Optional.empty() : TypedNumber.read(cell(Column.LIST_PRICE));
    }

    private long whole(Column column, int decimals, @Nullable String currency, long most, String rule) {
        BigDecimal number = number(column, decimals, currency).movePointRight(decimals);
        if (number.stripTrailingZeros().scale() > 0) {
            throw fault(column, "but " + rule);
        }
        if (number.compareTo(BigDecimal.valueOf(most)) > 0) {
            throw fault(column, "which is too large");
        }
        return number.longValueExact();
    }

    private BigDecimal number(Column column, int decimals, @Nullable String currency) {
        Supplier<ProblemException> wrong = () -> fault(
                column, currency == null ? "which is not a number of units" : "which is not an amount in " + currency);
        if (altered.contains(column)) {
            // Without decimals it is a date, or has lost digits.
            if (!cell(column).matches("\\d+\\.\\d*[1-9]\\d*")) {
                throw wrong.get();
            }
            return new BigDecimal(cell(column), SHOWN);
        }
        TypedNumber typed = TypedNumber.read(cell(column))
                .filter(number ->
                        currency == null ? number.sign().isEmpty() : CurrencySigns.fits(number.sign(), currency))
                .orElseThrow(wrong);
        String doubt = "has '" + cell(column) + "', whose separator may stand before decimals or between thousands";
        char mark = typed.decimalMark(file.decimalMark, decimals == 0)
                .orElseThrow(() -> Faults.asking(line, doubt, "decimal", "point or ?decimal=comma"));
        return typed.value(mark).orElseThrow(wrong);
    }

    private <T> T required(@Nullable T known, Column column, Reason reason, String what) {
        if (known != null) {
            return known;
        }
        throw file.columns.has(column)
                ? fault(reason, "has no " + what + ", and the product needs one")
                : Faults.needsColumn(file.columns.header(), "has no column for the " + what, column.field + "Column");
    }

    private String cell(Column column) {
        return cells.getOrDefault(column, "");
    }

    private ProblemException fault(Column column, String complaint) {
        Reason reason = column == Column.STOCK ? Reason.INVALID_STOCK : Reason.INVALID_PRICE;
        return fault(reason, "has '" + cell(column) + "', " + complaint);
    }

    private ProblemException fault(Reason reason, String complaint) {
        unfit = reason;
        return Faults.at(line, complaint);
    }
}
