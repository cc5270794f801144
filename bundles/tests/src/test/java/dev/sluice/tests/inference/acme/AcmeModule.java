package dev.sluice.tests.inference.acme;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.pass.inference.InferenceRules;
import dev.sluice.plugin.PluginModule;
import java.util.List;

/** A third party's rules for operations that it does not own. */
public final class AcmeModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(InferenceRules.class, new Rules());
    }

    private static final class Rules implements InferenceRules {
        @Override
        public String name() {
            return "acme";
        }

        @Override
        public List<String> ops() {
            return List.of("arith.extf", "acme.*");
        }

        @Override
        public void relate(Operation op, TypeRelations relations) {
            if (op.is("arith.extf")) {
                relations.otherwise(
                        op.result(), op.operands(), () -> op.context().types().f64());
            } else {
                relations.same(op.operand(0), op.result());
            }
        }

        @Override
        public List<Value> refine(Operation op, List<Value> operands, Builder builder) {
            if (operands.equals(op.operands())) {
                return null;
            }
            return builder.create(builder.draft(op.kind())
                            .operands(operands)
                            .result(operands.get(0).type()))
                    .results();
        }
    }
}
