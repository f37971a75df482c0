#include <fmt/format.h>

#include "app/learn/paper/exports.hpp"
#include "app/model/files/names.hpp"
#include "app/narration/markup.hpp"

namespace shoal::learn {

std::string scormManifest(const Assignment& assignment) {
  // The schema allows a title 200 characters, and an identifier only those of an XML name.
  const std::string title = text::escaped(firstBytes(assignment.title.empty() ? "Assignment" : assignment.title, 200));
  std::string id = "shoal-" + assignment.id;
  std::erase_if(id, [](unsigned char byte) { return std::isalnum(byte) == 0 && byte != '-'; });
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{0}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{1}</title>
      <item identifier="assignment" identifierref="page" isvisible="true">
        <title>{1}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
)",
                     id, title);
}

}  // namespace shoal::learn
