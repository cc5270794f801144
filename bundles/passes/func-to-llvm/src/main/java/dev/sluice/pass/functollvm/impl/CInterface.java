package dev.sluice.pass.functollvm.impl;

import dev.sluice.dialect.func.FuncOp;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.pass.llvmcommon.CallingConvention;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.UnrankedDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a lowered function a twin that C can call or define. The twin takes each memref as a pointer to its descriptor,
 * and gives a struct result through a pointer in front of its arguments. Whichever of the two has no body calls the other.
 */
final class CInterface {
    /** The attribute that asks for a twin. */
    static final String REQUEST = "llvm.emit_c_interface";

    private final LlvmFuncOp lowered;
    private final List<Type> inputs;
    private final Type result;
    private final boolean returnsByPointer;
    private final Conversion conversion;
    private final LlvmBuilder llvm;

    private CInterface(FuncOp source, LlvmFuncOp lowered, Conversion conversion) {
        this.lowered = lowered;
        this.inputs = source.functionType().inputs();
        this.result = lowered.functionType().returnType();
        this.returnsByPointer = StructType.is(result);
        this.conversion = conversion;
        this.llvm = new LlvmBuilder(conversion);
    }

    static void add(FuncOp source, LlvmFuncOp lowered, Conversion conversion) {
        if (lowered.functionType().varArg()) {
            throw source.error("is variadic, and so cannot have a C interface");
        }
        CInterface bridge = new CInterface(source, lowered, conversion);
        LlvmFuncOp twin = bridge.declareTwin(source.operation());
        if (lowered.body().isEmpty()) {
            lowered.operation().setSlot(LlvmFuncOp.LINKAGE_SLOT, LinkageAttr.of(conversion.context(), Linkage.PRIVATE));
            bridge.callTwin(twin);
        } else {
            bridge.defineTwin(twin);
        }
    }

    private static boolean isMemRef(Type type) {
        return type instanceof MemRefType || type instanceof UnrankedMemRefType;
    }

    private LlvmFuncOp declareTwin(Operation source) {
        Context context = conversion.context();
        List<Type> parameters = new ArrayList<>();
        List<DictionaryAttr> attributes = new ArrayList<>();
        if (returnsByPointer) {
            parameters.add(PointerType.of(context));
            attributes.add(DictionaryAttr.empty(context));
        }
        for (int i = 0; i < inputs.size(); i++) {
            parameters.add(isMemRef(inputs.get(i)) ? PointerType.of(context) : conversion.convertedType(inputs.get(i)));
            attributes.add(Functions.argumentAttributes(source, i));
        }
        Type signature = LlvmFunctionType.of(returnsByPointer ? VoidType.of(context) : result, parameters);
        Operation model = lowered.operation();
        return LlvmFuncOp.cast(conversion
                .at(source)
                .create(conversion
                        .draft(LlvmOps.FUNC)
                        .attributes(model.discardable())
                        .attribute(SymbolTable.NAME, StringAttr.of(context, "_mlir_ciface_" + lowered.symName()))
                        .attribute(SymbolTable.VISIBILITY, model.attribute(SymbolTable.VISIBILITY))
                        .attribute(Functions.TYPE, TypeAttr.of(signature))
                        .attribute(Functions.ARGUMENT_ATTRIBUTES, Functions.pack(attributes))
                        .attribute(
                                Functions.RESULT_ATTRIBUTES,
                                returnsByPointer ? null : model.attribute(Functions.RESULT_ATTRIBUTES))));
    }

    private void defineTwin(LlvmFuncOp twin) {
        Block entry = conversion.addBlock(twin.body(), null, twin.functionType().params());
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            Type type = inputs.get(i);
            Value argument = entry.argument(returnsByPointer ? i + 1 : i);
            if (!isMemRef(type)) {
                arguments.add(argument);
                continue;
            }
            Value descriptor = llvm.load(conversion.convertedType(type), argument);
            arguments.addAll(
                    type instanceof MemRefType ranked
                            ? MemRefDescriptor.of(conversion, ranked, descriptor)
                                    .unpack()
                            : List.of(
                                    UnrankedDescriptor.rank(conversion, descriptor),
                                    UnrankedDescriptor.pointer(conversion, descriptor)));
        }
        List<Value> results =
                LlvmCalls.call(conversion, lowered, arguments).operation().results();
        if (returnsByPointer) {
            llvm.store(results.get(0), entry.argument(0));
        }
        leave(returnsByPointer ? List.of() : results);
    }

    private void callTwin(LlvmFuncOp twin) {
        List<Value> parts = conversion
                .addBlock(lowered.body(), null, lowered.functionType().params())
                .arguments();
        List<Value> arguments = new ArrayList<>();
        if (returnsByPointer) {
            arguments.add(allocate(result));
        }
        int next = 0;
        for (Type type : inputs) {
            int count = CallingConvention.DESCRIPTORS
                    .parameterTypes(type, conversion.typeConverter())
                    .size();
            List<Value> own = parts.subList(next, next + count);
            next += count;
            arguments.add(isMemRef(type) ? spill(type, own) : own.get(0));
        }
        List<Value> results =
                LlvmCalls.call(conversion, twin, arguments).operation().results();
        leave(returnsByPointer ? List.of(llvm.load(result, arguments.get(0))) : results);
    }

    private Value spill(Type memref, List<Value> parts) {
        Value descriptor = memref instanceof MemRefType ranked
                ? MemRefDescriptor.pack(conversion, ranked, parts).value()
                : UnrankedDescriptor.pack(conversion, memref, parts.get(0), parts.get(1));
        Value slot = allocate(descriptor.type());
        llvm.store(descriptor, slot);
        return slot;
    }

    private Value allocate(Type type) {
        return llvm.alloca(PointerType.of(conversion.context()), LlvmValues.index(conversion, 1), type);
    }

    private void leave(List<Value> results) {
        conversion.create(conversion.draft(LlvmOps.RETURN).operands(results));
    }
}
