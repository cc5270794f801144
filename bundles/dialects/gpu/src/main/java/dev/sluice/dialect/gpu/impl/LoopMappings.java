package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.LoopDimMapAttr;
import dev.sluice.dialect.gpu.Processor;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;

/** The syntax of {@code #gpu.loop_dim_map}, whose maps are written without {@code affine_map<...>}. */
final class LoopMappings {
    private LoopMappings() {}

    static Attribute parse(Parser parser) {
        Processor processor = null;
        AffineMap map = null;
        AffineMap bound = null;
        parser.expect('<');
        do {
            int position = parser.position();
            String key = parser.parseKeyword();
            parser.expect('=');
            if (key.equals("processor") && processor == null) {
                processor = parseProcessor(parser);
            } else if (key.equals("map") && map == null) {
                map = parser.parseAffineMap();
            } else if (key.equals("bound") && bound == null) {
                bound = parser.parseAffineMap();
            } else {
                throw parser.errorAt(position, "expected 'processor', 'map' and 'bound', once each");
            }
        } while (parser.accept(','));
        if (processor == null || map == null || bound == null) {
            throw parser.error("expected 'processor', 'map' and 'bound', once each");
        }
        parser.expect('>');
        return LoopDimMapAttr.of(parser.context(), processor, map, bound);
    }

    private static Processor parseProcessor(Parser parser) {
        for (Processor each : Processor.values()) {
            if (parser.accept(each.keyword())) {
                return each;
            }
        }
        throw parser.expected("a processor, such as block_x, thread_y or sequential");
    }

    static void print(Printer printer, LoopDimMapAttr mapping) {
        printer.print("<processor = ").print(mapping.processor().keyword());
        printer.print(", map = ").print(mapping.map().toString());
        printer.print(", bound = ").print(mapping.bound().toString()).print('>');
    }
}
