import HIGEngine
import HIGReports
import XCTest

final class StoryboardBarTests: XCTestCase {
    private let storyboard = """
        <document targetRuntime="iOS.CocoaTouch"><scenes>
        <scene><objects><tableViewController id="list" customClass="List">
          <toolbarItems><barButtonItem systemItem="flexibleSpace" id="gap"/>
            <barButtonItem image="gear" catalog="system" id="b1">
              <connections><action selector="showSettings:" destination="list" id="c1"/></connections>
            </barButtonItem></toolbarItems>
          <navigationItem key="navigationItem" id="n">
            <barButtonItem key="leftBarButtonItem" systemItem="add" id="b2">
              <connections><segue destination="nav" kind="presentation" id="s1"/></connections></barButtonItem>
            <barButtonItem key="rightBarButtonItem" title="Sort" id="b3"><menu key="menu" id="m"><children>
              <command title="By Date" image="calendar" catalog="system" id="c2"/></children></menu></barButtonItem>
          </navigationItem></tableViewController></objects></scene>
        <scene><objects><navigationController id="nav"><connections>
          <segue destination="editor" kind="relationship" relationship="rootViewController" id="s2"/>
        </connections></navigationController></objects></scene>
        <scene><objects><viewController id="editor" customClass="Editor"/></objects></scene>
        </scenes></document>
        """

    func testBarItemsAreTheToolbarAndANavigationControllerIsItsFirstScreen() throws {
        let project = MarkedProject(
            (.infoPlist("") + .file("Main.storyboard", storyboard) as Example).moved(into: "App"))
        let app = try XCTUnwrap(project.inspect(depth: .screens).survey.apps.first)
        XCTAssertEqual(
            SpecFormat.xml.text(of: app),
            """
            <?xml version="1.0" encoding="UTF-8"?>
            <interactions version="1" target="App">
              <screen id="List" class="List" partial="true">
                <toolbar partial="true">
                  <action id="showSettings" partial="true"/>
                  <action title="Add" opens="Editor"/>
                  <group title="Sort">
                    <action title="By Date" symbol="calendar"/>
                  </group>
                </toolbar>
              </screen>

              <screen id="Editor" class="Editor" partial="true"/>
            </interactions>

            """)
    }
}
