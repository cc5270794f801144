package dev.sluice.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * A local Maven repository under {@code target} with what the reactor has just packaged. Other groups are links into the
 * user's repository, so nothing is downloaded twice; ours is not, so an installed Sluice is never used or overwritten.
 */
final class TestRepository {
    private static final Path OURS = Path.of("dev", "sluice");
    private static final Path FOLDER = create();

    private TestRepository() {}

    static Path folder() {
        return FOLDER;
    }

    private static Path create() {
        try {
            Path folder = Path.of("target/repository").toAbsolutePath();
            if (Files.exists(folder.resolve(OURS))) {
                try (Stream<Path> stale = Files.walk(folder.resolve(OURS))) {
                    for (Path file : stale.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(file);
                    }
                }
            }
            Files.createDirectories(folder.resolve(OURS));
            Path users = Path.of(System.getProperty("outer.maven.repository"));
            linkAbsent(users, folder);
            linkAbsent(users.resolve(OURS).getParent(), folder.resolve(OURS).getParent());
            install(Checkout.ROOT, folder);
            return folder;
        } catch (IOException | ParserConfigurationException | SAXException | XPathExpressionException e) {
            throw new AssertionError("cannot make the test repository", e);
        }
    }

    private static void linkAbsent(Path from, Path to) throws IOException {
        for (String name : Objects.requireNonNullElse(from.toFile().list(), new String[0])) {
            if (!Files.exists(to.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                Files.createSymbolicLink(to.resolve(name), from.resolve(name));
            }
        }
    }

    private static void install(Path module, Path repository)
            throws IOException, ParserConfigurationException, SAXException, XPathExpressionException {
        Path pomFile = module.resolve("pom.xml");
        Document pom = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pomFile.toFile());
        XPath xpath = XPathFactory.newInstance().newXPath();
        String group = xpath.evaluate("(/project/parent/groupId | /project/groupId)[last()]", pom);
        String artifact = xpath.evaluate("/project/artifactId", pom);
        String name = artifact + "-" + Checkout.VERSION;
        Path place = Files.createDirectories(
                repository.resolve(Path.of(group.replace('.', '/'), artifact, Checkout.VERSION)));
        Files.copy(pomFile, place.resolve(name + ".pom"));
        Path jar = module.resolve("target").resolve(name + ".jar");
        if (Files.exists(jar)) {
            Files.copy(jar, place.resolve(name + ".jar"));
        }
        NodeList modules = (NodeList) xpath.evaluate("/project/modules/module", pom, XPathConstants.NODESET);
        for (int i = 0; i < modules.getLength(); i++) {
            install(module.resolve(modules.item(i).getTextContent()), repository);
        }
    }
}
