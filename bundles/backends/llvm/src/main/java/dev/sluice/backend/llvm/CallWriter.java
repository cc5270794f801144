package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.AsmDialect;
import dev.sluice.dialect.llvm.AssumeOp;
import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.CallIntrinsicOp;
import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.FpExceptions;
import dev.sluice.dialect.llvm.FpRounding;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.ScopeDeclarationOp;
import dev.sluice.dialect.llvm.TailCallKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes calls: of functions, of intrinsics, and of inline assembly. */
final class CallWriter {
    private final ModuleScope scope;
    private final Instructions out;

    CallWriter(ModuleScope scope, Instructions out) {
        this.scope = scope;
        this.out = out;
    }

    void writeCall(LlvmCallOp call) {
        startCall(call.operation(), tail(call.tailCallKind()) + "call", call.cConv());
        out.text(scope.aliasing(call.operation())).end();
    }

    /** Writes what a call and an invoke have in common, and leaves the line open. */
    void startCall(Operation op, String opcode, CConv convention) {
        List<Operand> arguments = out.operands(op.operandGroup(0));
        String callee = op.attribute("callee") instanceof SymbolRefAttr symbol ? symbol.root() : null;
        String space = callee != null
                ? ""
                : TypeText.addressSpace(LlvmTypes.addressSpace(op.operand(0).type()));
        String target =
                callee != null ? Names.global(callee) : arguments.remove(0).value();
        Type variadic = op.attribute("var_callee_type") instanceof TypeAttr type ? type.value() : null;
        FunctionHeader attributes = new FunctionHeader(scope, convention);
        AttributeText.addCommon(op, attributes);
        StringBuilder suffix = new StringBuilder();
        attributes.appendAttributes(suffix);
        out.start(op).text(opcode).text(FlagText.fastmathOfResult(op));
        out.text(FlagText.convention(convention))
                .text(resultAttributes(op))
                .text(space)
                .text(" ");
        out.text(variadic != null ? out.type(variadic) : resultType(op))
                .text(" ")
                .text(target);
        out.text(list(withAttributes(op, arguments))).text(suffix.toString()).text(bundles(op));
    }

    void writeIntrinsic(CallIntrinsicOp call) {
        writeNamed(call.operation(), call.intrin(), out.operands(call.args()), bundles(call.operation()));
    }

    void writeAssume(AssumeOp assume) {
        writeNamed(assume.operation(), "llvm.assume", List.of(out.operand(assume.cond())), bundles(assume.operation()));
    }

    /** Writes an operation that has an {@code intrinsic} in its data. */
    void writeDescribed(Operation op) {
        IntrinsicShape shape = scope.intrinsic(op.kind());
        writeNamed(op, shape.droppedResult(op, out), shape.name(op), shape.arguments(op, out), scope.aliasing(op));
    }

    /** Writes a conversion that takes its rounding, if it has one, and its exceptions as metadata. */
    void writeConstrained(Operation op, @Nullable FpRounding rounding, FpExceptions exceptions) {
        List<Operand> arguments = out.operands(op.operands());
        if (rounding != null) {
            arguments.add(new Operand("metadata", "!\"round." + rounding.keyword() + "\""));
        }
        arguments.add(new Operand("metadata", "!\"fpexcept." + exceptions.keyword() + "\""));
        writeNamed(op, scope.intrinsic(op.kind()).name(op), arguments, " strictfp");
    }

    /** MLIR 22 still gives this a result, which LLVM 22 has dropped. */
    void writeCoroutineEnd(Operation op) {
        if (!op.result().isUnused()) {
            throw new UnexportableException("its result is used, but LLVM's intrinsic gives none");
        }
        Operand[] arguments = out.operands(op.operands()).toArray(Operand[]::new);
        out.emit(out.callText("void", null, "llvm.coro.end", arguments));
    }

    void writeScopeDeclaration(ScopeDeclarationOp op) {
        Operand scopes = new Operand("metadata", scope.scopeList(op.scope().attribute()));
        writeNamed(op.operation(), "llvm.experimental.noalias.scope.decl", List.of(scopes), "");
    }

    /** Writes a masked access, whose alignment is an attribute of its pointer argument. */
    void writeMasked(Operation op) {
        List<Operand> arguments = out.operands(op.operands());
        boolean reads = op.resultCount() > 0;
        long alignment = ((IntegerAttr) Objects.requireNonNull(op.attribute("alignment"))).value();
        int pointer = reads ? 0 : 1;
        arguments.set(pointer, arguments.get(pointer).with(alignment == 0 ? "" : " align " + alignment));
        if (reads && arguments.size() == 2) {
            arguments.add(new Operand(resultType(op), "poison"));
        }
        String metadata = op.attribute("nontemporal") != null ? ", !nontemporal " + scope.metadata("i32 1") : "";
        writeNamed(op, scope.intrinsic(op.kind()).name(op), arguments, metadata);
    }

    void writeNamed(Operation op, String function, List<Operand> arguments, String suffix) {
        writeNamed(op, null, function, arguments, suffix);
    }

    private void writeNamed(
            Operation op, @Nullable String droppedResult, String function, List<Operand> arguments, String suffix) {
        String result = droppedResult != null ? droppedResult : resultType(op);
        scope.declare(function, result, arguments);
        Attribute range = op.attribute("range");
        out.start(op).text("call").text(FlagText.fastmathOfResult(op)).text(resultAttributes(op));
        if (range != null && ConstantRangeAttr.is(range)) {
            out.text(FlagText.range(result, ConstantRangeAttr.cast(range)));
        }
        out.text(" ")
                .text(result)
                .text(" ")
                .text(Names.global(function))
                .text(list(withAttributes(op, arguments)))
                .text(suffix)
                .end();
    }

    void writeAssembly(InlineAsmOp assembly) {
        Operation op = assembly.operation();
        List<Operand> arguments = out.operands(op.operands());
        if (op.attribute("operand_attrs") instanceof ArrayAttr all) {
            for (int i = 0; i < Math.min(all.size(), arguments.size()); i++) {
                if (all.get(i) instanceof DictionaryAttr each && each.get("elementtype") instanceof TypeAttr element) {
                    arguments.set(i, arguments.get(i).with(" elementtype(" + out.type(element.value()) + ")"));
                }
            }
        }
        out.start(op)
                .text(tail(assembly.tailCallKind()))
                .text("call ")
                .text(resultType(op))
                .text(" asm");
        out.text(assembly.hasSideEffects() ? " sideeffect" : "").text(assembly.isAlignStack() ? " alignstack" : "");
        out.text(assembly.asmDialect() == AsmDialect.INTEL ? " inteldialect " : " ")
                .text(Names.quoted(assembly.asmString()));
        out.text(", ")
                .text(Names.quoted(assembly.constraints()))
                .text(list(arguments))
                // It may hold a barrier or the like, which LLVM cannot see.
                .text(scope.target().lockstep() && assembly.hasSideEffects() ? " convergent" : "")
                .end();
    }

    private static String tail(TailCallKind kind) {
        return kind == TailCallKind.NONE ? "" : kind.keyword() + " ";
    }

    private String resultType(Operation op) {
        if (op.resultCount() > 1) {
            throw new UnexportableException("a call gives at most one value");
        }
        return op.resultCount() == 0 ? "void" : out.type(op.result().type());
    }

    private String resultAttributes(Operation op) {
        return op.attribute(Functions.RESULT_ATTRIBUTES) == null
                ? ""
                : AttributeText.ofParameter(scope, Functions.resultAttributes(op, 0));
    }

    private List<Operand> withAttributes(Operation op, List<Operand> arguments) {
        if (op.attribute(Functions.ARGUMENT_ATTRIBUTES) == null) {
            return arguments;
        }
        List<Operand> decorated = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            decorated.add(arguments.get(i).with(AttributeText.ofParameter(scope, Functions.argumentAttributes(op, i))));
        }
        return decorated;
    }

    private String bundles(Operation op) {
        if (!(op.attribute("op_bundle_tags") instanceof ArrayAttr tags) || tags.size() == 0) {
            return "";
        }
        int[] sizes = ((DenseArrayAttr) Objects.requireNonNull(op.attribute("op_bundle_sizes"))).toInts();
        int start = LlvmCalls.bundleStart(op);
        StringJoiner text = new StringJoiner(", ", " [ ", " ]");
        for (int i = 0; i < sizes.length; i++) {
            text.add(Names.quoted(((StringAttr) tags.get(i)).bytes())
                    + list(out.operands(op.operands(start, sizes[i]))));
            start += sizes[i];
        }
        return text.toString();
    }

    static String list(List<Operand> operands) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (Operand operand : operands) {
            text.add(operand.toString());
        }
        return text.toString();
    }
}
