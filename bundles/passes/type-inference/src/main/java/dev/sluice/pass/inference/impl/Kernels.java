package dev.sluice.pass.inference.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Call;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the function to specialise, and keeps what refers to it right. */
final class Kernels {
    static final String LAUNCH = "gpu.launch_func";

    private Kernels() {}

    static Operation find(Operation root, String name) {
        List<Operation> found = new ArrayList<>();
        List<String> names = new ArrayList<>();
        root.walk(op -> {
            if (Signatures.isRefinable(op)) {
                names.add(String.valueOf(SymbolTable.nameOf(op)));
                boolean named = name.equals(SymbolTable.nameOf(op)) || name.equals(qualifiedName(op));
                if (name.isEmpty() ? op.attribute("gpu.kernel") != null : named) {
                    found.add(op);
                }
            }
        });
        if (found.isEmpty()) {
            throw DiagnosticException.at(
                    root.location(),
                    name.isEmpty()
                            ? "there is no kernel to refine; name a function with kernel=NAME"
                            : "there is no function '" + name + "' with a body" + Suggestions.didYouMean(name, names));
        }
        if (found.size() > 1) {
            throw DiagnosticException.at(
                            found.get(1).location(),
                            "several functions could be meant; choose one with kernel=" + qualifiedName(found.get(1))
                                    + " or kernel=" + qualifiedName(found.get(0)))
                    .withNote(found.get(0).location(), "another is here");
        }
        return found.get(0);
    }

    private static String qualifiedName(Operation function) {
        String module = SymbolTable.nameOf(requireNonNull(function.parentOp()));
        return (module == null ? "" : module) + "::" + SymbolTable.nameOf(function);
    }

    /** Casts the arguments of launches to the new types, and gives calls a copy of the kernel as it is now. */
    static void prepareUsers(Operation root, Operation kernel, List<Type> inputs, Symbols symbols) {
        if (inputs.equals(Signatures.of(kernel).inputs())) {
            return;
        }
        List<Operation> calls = new ArrayList<>();
        for (Operation user : usersOf(root, kernel, symbols)) {
            if (user.is(LAUNCH)) {
                castArguments(user, inputs);
            } else if (user.as(Call.class) != null) {
                calls.add(user);
            } else {
                throw user.error(
                                "refers to the kernel, whose type would change; refine a kernel that is only launched or called")
                        .withNote(kernel.location(), "the kernel is here");
            }
        }
        if (!calls.isEmpty()) {
            Operation general = Signatures.copy(kernel, symbols);
            general.setAttribute("gpu.kernel", null);
            calls.addAll(usersOf(general, kernel, symbols));
            calls.forEach(call -> Signatures.redirect(call, general));
        }
    }

    private static List<Operation> usersOf(Operation root, Operation kernel, Symbols symbols) {
        Set<Operation> users = new LinkedHashSet<>();
        root.walk(op -> SymbolTable.forEachReference(op, reference -> {
            if (symbols.lookup(op, reference) == kernel) {
                users.add(op);
            }
        }));
        return List.copyOf(users);
    }

    private static void castArguments(Operation launch, List<Type> inputs) {
        Groups groups = launch.kind().definition().operands();
        int group = 0;
        while (!groups.name(group).equals("kernelOperands")) {
            group++;
        }
        int first = launch.operandGroupStart(group);
        for (int i = 0; i < Math.min(inputs.size(), launch.operandGroup(group).size()); i++) {
            Value argument = Casts.origin(launch.operand(first + i));
            if (inputs.get(i) instanceof MemRefType wanted
                    && launch.operand(first + i).type() != wanted) {
                if (Precision.meet(argument.type(), wanted) == null) {
                    throw launch.error(
                            "passes " + argument.type() + " as argument " + i + ", which is to become " + wanted);
                }
                launch.setOperand(first + i, Casts.to(wanted, argument, new Builder(launch.context()).at(launch)));
            }
        }
    }
}
