package io.seckill.stock.file;

import java.util.regex.Pattern;

/** Texts that stand in a file where an id was, and would make a buyer who does not exist. */
final class FalseIds {
    private static final Pattern LOST =
            Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+|#(N/A|REF!|VALUE!|NAME\\?|DIV/0!|NUM!|NULL!|#+)");

    /** Groups with points or plain spaces are not among these: card numbers and addresses are written so. */
    private static final Pattern FORMATTED_NUMBER =
            Pattern.compile("\\d+[.,]00?|[1-9]\\d{0,2}([,'’\\u00A0\\u202F]\\d{3}){1,6}([.,]00?)?|[０-９]+");

    /** In these spellings only, since Nan is a name. */
    private static final Pattern NO_VALUE = Pattern.compile("[-–—]+|n/a|N/A|NaN|NULL|\\\\N");

    private FalseIds() {}

    /** @param altered whether a workbook holds something else than what was typed */
    static void refuse(long line, String id, boolean altered) {
        String which;
        if (altered || LOST.matcher(id).matches()) {
            which = "is what a spreadsheet makes of an id that it has lost: a rounded number, a date or an error."
                    + " Export again, with the column as text";
        } else if (FORMATTED_NUMBER.matcher(id).matches()) {
            which = "is a number with decimals, separators or full-width digits, and an id must match exactly."
                    + " Write it in plain digits";
        } else if (NO_VALUE.matcher(id).matches()) {
            which = "stands for a missing value. Put the id there, or delete the row";
        } else {
            return;
        }
        throw Faults.at(line, "has " + Faults.quote(id) + ", which " + which);
    }
}
