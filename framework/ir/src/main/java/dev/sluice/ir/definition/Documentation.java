package dev.sluice.ir.definition;

/**
 * What a definition file says about something, for people.
 *
 * @param description the doc comment
 * @param declaration the operands, attributes and results, in the notation of definition files
 */
public record Documentation(String description, String declaration) {
    static Documentation decode(Form definition) {
        Form doc = definition.field("doc");
        return new Documentation(doc.word(0), doc.word(1));
    }

    /** The first paragraph, on one line. */
    public String summary() {
        int end = description.indexOf("\n\n");
        return (end < 0 ? description : description.substring(0, end)).replace('\n', ' ');
    }
}
