package dev.sluice.ir.diagnostic;

import java.util.Collection;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the valid name that a misspelt one was probably meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** The end of a message, such as {@code ; did you mean 'cse'?}, or nothing if no candidate is close. */
    public static String didYouMean(String given, Collection<String> candidates) {
        String nearest = nearest(given, candidates);
        return nearest == null ? "" : "; did you mean '" + nearest + "'?";
    }

    /** The closest candidate, or null if reaching it would change more than about a third of the name. */
    public static @Nullable String nearest(String given, Collection<String> candidates) {
        String best = null;
        int bestDistance = Math.max(2, given.length() / 3) + 1;
        for (String candidate : new TreeSet<>(candidates)) {
            if (Math.abs(candidate.length() - given.length()) <= bestDistance) {
                int distance = editDistance(given, candidate);
                boolean beginsMoreAlike = best != null && sharedStart(given, candidate) > sharedStart(given, best);
                if (distance < bestDistance || (distance == bestDistance && beginsMoreAlike)) {
                    best = candidate;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    private static int sharedStart(String a, String b) {
        int length = 0;
        while (length < Math.min(a.length(), b.length()) && a.charAt(length) == b.charAt(length)) {
            length++;
        }
        return length;
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j <= to.length(); j++) {
                int substituted = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[to.length()];
    }
}
