package dev.sluice.ir.text;

import dev.sluice.ir.Block;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What each {@code ^name} stands for in one region. */
final class BlockLabels {
    private final Lexer in;
    private final Map<Word, Block> blocks = new HashMap<>();
    /** The first use of each block that is not defined yet, in the order of the text. */
    private final Map<Word, Integer> undefined = new LinkedHashMap<>();

    BlockLabels(Lexer in) {
        this.in = in;
    }

    Block parseUse() {
        if (in.peek() != '^') {
            throw in.expected("the name of a block, such as ^bb1");
        }
        Word name = in.peekPrefixed();
        Block block = blocks.get(name);
        if (block == null) {
            block = new Block();
            blocks.put(name, block);
            undefined.put(name, in.pos);
        }
        in.skip(name);
        return block;
    }

    Block parseDefinition() {
        int start = in.pos;
        Word name = in.peekPrefixed();
        Block block = parseUse();
        if (undefined.remove(name) == null) {
            throw in.errorAt(start, "redefinition of the block '" + name.text() + "'");
        }
        return block;
    }

    void requireAllDefined() {
        if (!undefined.isEmpty()) {
            Map.Entry<Word, Integer> first = undefined.entrySet().iterator().next();
            throw in.errorAt(
                    first.getValue(),
                    "this region has no block '" + first.getKey().text() + "'");
        }
    }
}
