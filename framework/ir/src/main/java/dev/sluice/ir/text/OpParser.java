package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the custom syntax of an operation, from after its name. */
public interface OpParser extends Parser {
    /** A use such as {@code %x} or {@code %x#1}, whose type may not be known yet. */
    interface OperandRef {
        int position();
    }

    /** An argument of a region's entry block that is written in front of the region. */
    record Argument(
            OperandRef name,
            Type type,
            @Nullable DictionaryAttr attributes,
            @Nullable Location location) {
        public Argument(OperandRef name, Type type) {
            this(name, type, null, null);
        }
    }

    /** An affine map written over SSA values, as in {@code [%i + 1, symbol(%n)]}: dimensions, then symbols. */
    record MapUse(AffineMap map, List<OperandRef> operands) {}

    OperandRef parseOperand();

    /** Any number of operands with commas between them. A comma that no operand follows is left. */
    List<OperandRef> parseOperands();

    /** The value that a use names, which must have the given type unless either is a placeholder. It may come later. */
    Value resolve(OperandRef operand, Type type);

    /** The type of a value that is defined already, if {@code written} is a placeholder, and otherwise {@code written}. */
    Type typeOf(OperandRef operand, Type written);

    /** How many results the text names in front of the operation. */
    int namedResults();

    /** Resolves uses pairwise; it is an error if the counts differ. */
    List<Value> resolve(List<OperandRef> operands, List<? extends Type> types);

    /** Resolves uses that all have one type. */
    List<Value> resolve(List<OperandRef> operands, Type type);

    /** {@code %name: type}, then a dictionary if {@code withAttributes}, and a location; the last two are optional. */
    Argument parseArgument(boolean withAttributes);

    /** Adds the entries of a dictionary to {@code draft}, if one is next. */
    void parseAttributes(OpDraft draft);

    /** As {@link #parseAttributes}, after the keyword {@code attributes}. */
    void parseAttributesWithKeyword(OpDraft draft);

    /** Reads {@code { ... }} into an empty region. With arguments, it always gets an entry block. */
    void parseRegion(Region region, List<Argument> entryArguments);

    /** As {@link #parseRegion}, for a region of {@code draft} whose implicit terminator may be left out. */
    default void parseBody(OpDraft draft, Region region, List<Argument> entryArguments) {
        parseRegion(region, entryArguments);
        draft.kind().definition().ensureTerminator(region, draft);
    }

    /** {@code ^name}. */
    Block parseSuccessor();

    /** Affine expressions of SSA values between two brackets. */
    MapUse parseMapUse(char open, char close);

    /** One affine expression of SSA values, as a map with one result. */
    MapUse parseExprUse();

    /** {@code loc(...)}, if it is next. */
    @Nullable
    Location parseOptionalLocation();
}
