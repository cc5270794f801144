package dev.sluice.pass.cleanup;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.transform.interfaces.Call;
import dev.sluice.transform.interfaces.Callable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The functions with bodies within a symbol table, and which of them call which. */
final class CallGraph {
    private final Operation root;
    private final Symbols symbols = new Symbols();
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Operation, Node> byOp = new IdentityHashMap<>();

    /** One function. */
    static final class Node {
        final Operation op;
        boolean recursive;
        /** Whether all that will be inlined into it has been. */
        boolean finished;

        private Iterator<Operation> unvisitedCalls = Collections.emptyIterator();
        private int number;
        private int lowest;
        private boolean open;
        private int references;

        private Node(Operation op) {
            this.op = op;
        }

        /** The calls that it holds now, in the order of the text. */
        List<Operation> calls() {
            List<Operation> calls = new ArrayList<>();
            op.walk(nested -> {
                if (nested.as(Call.class) != null) {
                    calls.add(nested);
                }
            });
            return calls;
        }
    }

    CallGraph(Operation root) {
        this.root = root;
        root.walk(op -> {
            Callable callable = op.as(Callable.class);
            if (callable != null && !callable.body(op).isEmpty()) {
                Node node = new Node(op);
                nodes.add(node);
                byOp.put(op, node);
            }
        });
    }

    @Nullable
    Node calleeOf(Operation call) {
        SymbolRefAttr callee = requireNonNull(call.as(Call.class)).callee(call);
        return callee == null ? null : byOp.get(symbols.lookup(call, callee));
    }

    /** The functions, callees first, with those on cycles marked. This is Tarjan's search, on a stack of its own. */
    List<Node> bottomUp() {
        List<Node> order = new ArrayList<>();
        Deque<Node> path = new ArrayDeque<>();
        Deque<Node> open = new ArrayDeque<>();
        int count = 0;
        for (Node start : nodes) {
            if (start.number == 0) {
                enter(start, ++count, path, open);
            }
            for (Node node = path.peek(); node != null; node = path.peek()) {
                if (!node.unvisitedCalls.hasNext()) {
                    leave(path, open, order);
                    continue;
                }
                Node callee = calleeOf(node.unvisitedCalls.next());
                if (callee != null && callee.number == 0) {
                    enter(callee, ++count, path, open);
                } else if (callee != null && callee.open) {
                    node.lowest = Math.min(node.lowest, callee.number);
                    callee.recursive = true;
                }
            }
        }
        return order;
    }

    private static void enter(Node node, int number, Deque<Node> path, Deque<Node> open) {
        node.number = number;
        node.lowest = number;
        node.open = true;
        node.unvisitedCalls = node.calls().iterator();
        path.push(node);
        open.push(node);
    }

    private static void leave(Deque<Node> path, Deque<Node> open, List<Node> order) {
        Node node = path.pop();
        if (node.lowest < node.number) {
            node.recursive = true;
            path.element().lowest = Math.min(path.element().lowest, node.lowest);
            return;
        }
        while (node.open) {
            Node member = open.pop();
            member.open = false;
            order.add(member);
        }
    }

    /** Erases the private functions that nothing refers to, and then those that only they referred to. */
    void eraseUnreferenced() {
        forEachReferenced(root, node -> node.references++);
        Deque<Node> unreferenced = new ArrayDeque<>();
        for (Node node : nodes) {
            if (node.references == 0) {
                unreferenced.add(node);
            }
        }
        for (Node dead = unreferenced.poll(); dead != null; dead = unreferenced.poll()) {
            if (dead.op.has(Trait.SYMBOL) && SymbolTable.isPrivate(dead.op) && dead.op.isUnused()) {
                forEachReferenced(dead.op, node -> {
                    if (--node.references == 0) {
                        unreferenced.add(node);
                    }
                });
                dead.op.erase();
            }
        }
    }

    private void forEachReferenced(Operation within, Consumer<Node> visitor) {
        within.walk(op -> SymbolTable.forEachReference(op, reference -> {
            Node node = byOp.get(op == root ? symbols.lookupIn(root, reference) : symbols.lookup(op, reference));
            if (node != null) {
                visitor.accept(node);
            }
        }));
    }
}
