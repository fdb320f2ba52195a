<?xml version="1.0"?>
<ruleset name="Golf Solitaire">
	<description>WordPress's style and some checks for mistakes, from the rules that PHP_CodeSniffer itself has.</description>
	<file>plugin</file>
	<file>../test/support/wordpress/network.php</file>
	<arg name="extensions" value="php"/>
	<arg name="tab-width" value="4"/>
	<arg value="s"/>

	<!-- These files are older than the check. Every new one gets it. -->
	<exclude-pattern>plugin/(golf-solitaire|uninstall)\.php</exclude-pattern>
	<exclude-pattern>includes/(block|kses|markup|scripts|shortcode|style-values)\.php</exclude-pattern>
	<exclude-pattern>includes/club/(dates|elements|names|network|privacy|replay|admin/csv)\.php</exclude-pattern>

	<rule ref="Generic.PHP.Syntax"/>
	<rule ref="Generic.PHP.DeprecatedFunctions"/>
	<rule ref="Generic.PHP.NoSilencedErrors"/>
	<rule ref="Generic.PHP.ForbiddenFunctions">
		<properties>
			<property name="forbiddenFunctions" type="array">
				<element key="extract" value="null"/>
				<element key="var_dump" value="null"/>
				<element key="print_r" value="null"/>
				<element key="date" value="gmdate"/>
				<element key="json_encode" value="wp_json_encode"/>
				<element key="rand" value="wp_rand"/>
			</property>
		</properties>
	</rule>
	<rule ref="Generic.CodeAnalysis.EmptyStatement"/>
	<rule ref="Generic.CodeAnalysis.JumbledIncrementer"/>
	<rule ref="Generic.CodeAnalysis.UnconditionalIfStatement"/>
	<rule ref="Generic.Metrics.NestingLevel"/>
	<rule ref="Squiz.PHP.Eval"/>
	<rule ref="Squiz.PHP.NonExecutableCode"/>
	<rule ref="Squiz.Scope.MethodScope"/>

	<rule ref="Generic.Arrays.DisallowShortArraySyntax"/>
	<rule ref="Generic.Classes.OpeningBraceSameLine"/>
	<rule ref="Generic.ControlStructures.InlineControlStructure"/>
	<rule ref="Generic.Files.ByteOrderMark"/>
	<rule ref="Generic.Files.EndFileNewline"/>
	<rule ref="Generic.Files.OneObjectStructurePerFile"/>
	<rule ref="Generic.Formatting.MultipleStatementAlignment"/>
	<rule ref="Generic.Formatting.SpaceAfterCast"/>
	<rule ref="Generic.Formatting.SpaceAfterNot"/>
	<rule ref="Generic.Functions.FunctionCallArgumentSpacing"/>
	<rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie"/>
	<rule ref="Generic.NamingConventions.UpperCaseConstantName"/>
	<rule ref="Generic.PHP.LowerCaseConstant"/>
	<rule ref="Generic.PHP.LowerCaseKeyword"/>
	<rule ref="Generic.WhiteSpace.DisallowSpaceIndent"/>
	<rule ref="Squiz.ControlStructures.ControlSignature"/>
	<rule ref="Squiz.Strings.DoubleQuoteUsage.NotRequired"/>
	<rule ref="Squiz.WhiteSpace.SuperfluousWhitespace"/>
	<rule ref="PEAR.Functions.FunctionCallSignature">
		<properties>
			<property name="requiredSpacesAfterOpen" value="1"/>
			<property name="requiredSpacesBeforeClose" value="1"/>
		</properties>
	</rule>
</ruleset>
