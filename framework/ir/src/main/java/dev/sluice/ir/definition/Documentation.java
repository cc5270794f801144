package dev.sluice.ir.definition;

/**
 * What a definition file says about something, for people.
 *
 * @param description the doc comment, less its example
 * @param declaration the operands, attributes and results, in the notation of definition files
 * @param example the IR that the doc comment shows, or an empty string
 */
public record Documentation(String description, String declaration, String example) {
    static Documentation decode(Form definition) {
        Form doc = definition.field("doc");
        return new Documentation(doc.word(0), doc.word(1), doc.size() > 2 ? doc.word(2) : "");
    }

    /** The first paragraph, on one line. */
    public String summary() {
        int end = description.indexOf("\n\n");
        return (end < 0 ? description : description.substring(0, end)).replace('\n', ' ');
    }
}
