package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AssumeOp;
import dev.sluice.dialect.llvm.CallIntrinsicOp;
import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.dialect.llvm.InvokeOp;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.TailCallKind;
import dev.sluice.dialect.llvm.TailCallKindAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.function.ParsedSignature;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The text of calls, and of the operand bundles that they and {@code llvm.intr.assume} may carry. */
final class CallSyntax {
    private static final String SIZES = "op_bundle_sizes";
    private static final String TAGS = "op_bundle_tags";
    private static final List<String> SHOWN = List.of(
            SIZES,
            TAGS,
            "operandSegmentSizes",
            "arg_attrs",
            "res_attrs",
            "callee",
            "var_callee_type",
            "CConv",
            "TailCallKind",
            "intrin");

    private CallSyntax() {}

    static void parseCall(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        OpSyntax.parseCallingConvention(parser, draft);
        TailCallKind tail =
                OpSyntax.parseKeyword(parser, TailCallKind.values(), TailCallKind::keyword, TailCallKind.NONE);
        draft.attribute("TailCallKind", TailCallKindAttr.of(context, tail));
        List<OpParser.OperandRef> operands = new ArrayList<>();
        boolean indirect = parseCallee(parser, draft, operands);
        parseVariadicType(parser, draft);
        parseRest(parser, draft, operands, indirect, List.of());
    }

    static void parseInvoke(OpParser parser, OpDraft draft) {
        OpSyntax.parseCallingConvention(parser, draft);
        List<OpParser.OperandRef> operands = new ArrayList<>();
        boolean indirect = parseCallee(parser, draft, operands);
        parser.expect("to");
        draft.successor(parser.parseSuccessor());
        List<Value> normal = OpSyntax.parseTypedOperands(parser);
        parser.expect("unwind");
        draft.successor(parser.parseSuccessor());
        List<Value> unwinding = OpSyntax.parseTypedOperands(parser);
        parseVariadicType(parser, draft);
        parseRest(parser, draft, operands, indirect, List.of(normal, unwinding));
    }

    /** Reads the callee and the arguments, and tells whether the callee is a pointer. */
    private static boolean parseCallee(OpParser parser, OpDraft draft, List<OpParser.OperandRef> operands) {
        boolean indirect = parser.peek() == '%';
        if (indirect) {
            operands.add(parser.parseOperand());
        } else {
            draft.attribute("callee", SymbolRefAttr.of(parser.context(), parser.parseSymbolName()));
        }
        parseArguments(parser, operands);
        return indirect;
    }

    private static void parseVariadicType(OpParser parser, OpDraft draft) {
        if (parser.accept("vararg")) {
            parser.expect('(');
            draft.attribute("var_callee_type", TypeAttr.of(parser.parseType()));
            parser.expect(')');
        }
    }

    static void printCall(OpPrinter printer, LlvmCallOp call) {
        OpSyntax.printCallingConvention(printer, call.cConv());
        if (call.tailCallKind() != TailCallKind.NONE) {
            printer.print(' ').print(call.tailCallKind().keyword());
        }
        printCallee(printer, call.operation());
        printAfterCallee(printer, call.operation(), call.fastmathFlags());
    }

    static void printInvoke(OpPrinter printer, InvokeOp invoke) {
        Operation op = invoke.operation();
        OpSyntax.printCallingConvention(printer, invoke.cConv());
        printCallee(printer, op);
        OpSyntax.printTypedOperands(printer.print(" to ").print(op.successor(0)), invoke.normalDestOperands());
        OpSyntax.printTypedOperands(printer.print(" unwind ").print(op.successor(1)), invoke.unwindDestOperands());
        printAfterCallee(printer, op, FastmathFlags.NONE);
    }

    private static void printCallee(OpPrinter printer, Operation call) {
        if (call.attribute("callee") instanceof SymbolRefAttr callee) {
            printer.print(' ').printSymbolName(callee.root());
        } else {
            printer.print(' ').print(call.operand(0));
        }
        printer.print('(').printValues(CallChecks.arguments(call)).print(')');
    }

    private static void printAfterCallee(OpPrinter printer, Operation call, FastmathFlags flags) {
        if (call.attribute("var_callee_type") instanceof TypeAttr variadic) {
            printer.print(" vararg(").print(variadic.value()).print(')');
        }
        Value pointer = call.attribute("callee") == null ? call.operand(0) : null;
        printRest(printer, call, flags, pointer, CallChecks.arguments(call));
    }

    static void parseIntrinsic(OpParser parser, OpDraft draft) {
        draft.attribute("intrin", StringAttr.of(parser.context(), parser.parseString()));
        List<OpParser.OperandRef> operands = new ArrayList<>();
        parseArguments(parser, operands);
        parseRest(parser, draft, operands, false, List.of());
    }

    static void printIntrinsic(OpPrinter printer, CallIntrinsicOp call) {
        printer.print(' ').printString(call.intrin());
        printer.print('(').printValues(call.args()).print(')');
        printRest(printer, call.operation(), call.fastmathFlags(), null, call.args());
    }

    static void parseAssume(OpParser parser, OpDraft draft) {
        OpParser.OperandRef condition = parser.parseOperand();
        List<Value> bundled = parseBundles(parser, draft);
        parser.expect(':');
        draft.operand(parser.resolve(condition, parser.parseType())).operands(bundled);
        parser.parseAttributes(draft);
    }

    static void printAssume(OpPrinter printer, AssumeOp assume) {
        printer.print(' ').print(assume.cond());
        printBundles(printer, assume.operation());
        printer.print(" : i1").printAttributes(assume.operation(), SIZES, TAGS);
    }

    private static void parseArguments(OpParser parser, List<OpParser.OperandRef> operands) {
        parser.expect('(');
        operands.addAll(parser.parseOperands());
        parser.expect(')');
    }

    private static void parseRest(
            OpParser parser,
            OpDraft draft,
            List<OpParser.OperandRef> operands,
            boolean indirect,
            List<List<Value>> forwarded) {
        List<Value> bundled = parseBundles(parser, draft);
        parser.parseAttributes(draft);
        parser.expect(':');
        List<Type> types = new ArrayList<>();
        if (indirect) {
            types.add(parser.parseType());
            parser.expect(',');
        }
        int position = parser.position();
        ParsedSignature signature = ParsedSignature.parse(parser, draft, false);
        if (signature.results().size() > 1) {
            throw parser.errorAt(position, "a call has at most one result");
        }
        types.addAll(signature.inputs());
        draft.operands(parser.resolve(operands, types));
        for (List<Value> group : forwarded) {
            draft.operands(group);
        }
        draft.operands(bundled).results(signature.results());
    }

    private static void printRest(
            OpPrinter printer, Operation call, FastmathFlags flags, @Nullable Value pointer, List<Value> arguments) {
        printBundles(printer, call);
        String[] elided = SHOWN.toArray(new String[SHOWN.size() + 1]);
        elided[SHOWN.size()] = flags.bits() == 0 ? "fastmathFlags" : SIZES;
        printer.printAttributes(call, elided).print(" : ");
        if (pointer != null) {
            printer.print(pointer.type()).print(", ");
        }
        FunctionSyntax.printCallSignature(printer, call, Value.types(arguments), Value.types(call.results()));
    }

    private static List<Value> parseBundles(OpParser parser, OpDraft draft) {
        if (!parser.accept('[') || parser.accept(']')) {
            return List.of();
        }
        List<Value> operands = new ArrayList<>();
        List<Attribute> tags = new ArrayList<>();
        int[] sizes = {};
        do {
            tags.add(StringAttr.of(parser.context(), parser.parseString()));
            List<Value> bundle = OpSyntax.parseTypedOperands(parser);
            operands.addAll(bundle);
            sizes = Arrays.copyOf(sizes, tags.size());
            sizes[sizes.length - 1] = bundle.size();
        } while (parser.accept(','));
        parser.expect(']');
        draft.attribute(TAGS, ArrayAttr.of(parser.context(), tags))
                .attribute(SIZES, DenseArrayAttr.ofI32(parser.context(), sizes));
        return operands;
    }

    private static void printBundles(OpPrinter printer, Operation op) {
        if (!(op.attribute(TAGS) instanceof ArrayAttr tags) || tags.size() == 0) {
            return;
        }
        int[] sizes = ((DenseArrayAttr) Objects.requireNonNull(op.attribute(SIZES))).toInts();
        int start = LlvmCalls.bundleStart(op);
        for (int i = 0; i < sizes.length; i++) {
            printer.print(i == 0 ? " [" : ", ").print(tags.get(i)).print(sizes[i] == 0 ? "()" : "");
            OpSyntax.printTypedOperands(printer, op.operands(start, sizes[i]));
            start += sizes[i];
        }
        printer.print(']');
    }
}
