package dev.sluice.pass.inference.impl;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.pass.inference.InferenceRules;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.interfaces.Branch;
import dev.sluice.transform.interfaces.RegionFlow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the rules for an operation: its own, then those that other bundles offer, which it installs on first need. */
final class RuleBook {
    private final Map<String, List<Offer<InferenceRules>>> offers = new HashMap<>();
    private final Map<OpKind, List<InferenceRules>> supplied = new HashMap<>();

    RuleBook(Extensions extensions) {
        for (Offer<InferenceRules> offer : extensions.offers(InferenceRules.class)) {
            for (String name : offer.tag(InferenceRules.OPS_TAG)) {
                offers.computeIfAbsent(name, unused -> new ArrayList<>()).add(offer);
            }
        }
    }

    /** The interface is one that {@link InferenceRules} extends. */
    <T extends OpInterface> List<T> rulesFor(Operation op, Class<T> opInterface) {
        T own = op.as(opInterface);
        List<T> rules = new ArrayList<>(0);
        if (own != null) {
            rules.add(own);
        }
        for (InferenceRules other : supplied.computeIfAbsent(op.kind(), this::install)) {
            rules.add(opInterface.cast(other));
        }
        return rules;
    }

    private List<InferenceRules> install(OpKind kind) {
        Set<Offer<InferenceRules>> matching = new LinkedHashSet<>(offers.getOrDefault(kind.name(), List.of()));
        matching.addAll(offers.getOrDefault(kind.dialectName() + ".*", List.of()));
        return matching.stream().map(Offer::get).toList();
    }

    /** Gives every flow through the regions of {@code op}, and to its successors. */
    void describeFlows(Operation op, RegionFlow.Flows flows) {
        if (op.regionCount() > 0 || op.successorCount() > 0) {
            for (RegionFlow flow : rulesFor(op, RegionFlow.class)) {
                flow.describe(op, flows);
            }
        }
        Branch branch = op.as(Branch.class);
        for (int i = 0; branch != null && i < op.successorCount(); i++) {
            flows.add(
                    op,
                    branch.forwardedStart(op, i),
                    branch.forwarded(op, i).size(),
                    op.successor(i).arguments());
        }
    }
}
