package dev.sluice.generator.model;

import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A doc comment, apart from the example that it shows between two lines of three backquotes. */
public record DocComment(String description, String example) {
    private static final Pattern FENCED = Pattern.compile("(?ms)^```\\w*\\n(.*?)\\n```$");

    public static DocComment of(String comment) {
        Matcher fenced = FENCED.matcher(comment);
        return fenced.find()
                ? new DocComment(
                        (comment.substring(0, fenced.start()).strip() + comment.substring(fenced.end())).strip(),
                        fenced.group(1))
                : new DocComment(comment, "");
    }

    /**
     * The family's words and then the member's, and the member's example or else the family's, with {@code $op}, its
     * types and its data filled in.
     */
    public static DocComment of(Scope scope, OpShape shape, OpShape.Member member) {
        DocComment own = of(member.doc());
        DocComment family = of(shape.doc());
        Map<String, String> facts = new HashMap<>(Map.of("op", scope.dialect().qualify(member.name())));
        member.items().all("data").forEach(data -> facts.putIfAbsent(data.name(), member.text(data)));
        for (int i = 0; i < member.fixed().size(); i++) {
            facts.put(shape.variables().get(i).name(), member.fixed().get(i).toString());
        }
        UnaryOperator<String> fill = text -> Pattern.compile("\\$(\\w+)")
                .matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(facts.getOrDefault(name.group(1), name.group())));
        return new DocComment(
                fill.apply(
                        shape.isFamily() ? (family.description + "\n" + own.description).strip() : family.description),
                fill.apply(own.example.isEmpty() ? family.example : own.example));
    }
}
