<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The table on the Scores tab. */
final class Scores_List extends \WP_List_Table {
	const PAGE_SIZE = 50;

	private Selection $selection;

	public function __construct( Selection $selection ) {
		parent::__construct( array( 'plural' => SCORES_SCREEN ) );
		$this->selection = $selection;
	}

	public function prepare_items(): void {
		$this->set_pagination_args(
			array(
				'total_items' => $this->selection->count(),
				'per_page'    => self::PAGE_SIZE,
			)
		);
		$this->items = $this->selection->page( $this->get_pagenum(), self::PAGE_SIZE );
	}

	public function get_columns(): array {
		return array(
			'cb'      => '<input type="checkbox">',
			'name'    => __( 'Name', 'golf-solitaire' ),
			'day'     => __( 'Day', 'golf-solitaire' ),
			'series'  => __( 'Series', 'golf-solitaire' ),
			'strokes' => __( 'Strokes', 'golf-solitaire' ),
			'place'   => __( 'Place', 'golf-solitaire' ),
		);
	}

	public function no_items(): void {
		esc_html_e( 'No scores found.', 'golf-solitaire' );
	}

	protected function get_views(): array {
		$monday = monday_of( today_in( site_time_zone() ) );
		$week   = fn( int $days ): array => array(
			'from' => add_days( $monday, $days ),
			'to'   => add_days( $monday, $days + 6 ),
		);
		$link   = function ( string $label, array $query ): array {
			$url     = ( new Selection( $query ) )->address();
			$current = $url === $this->selection->address();
			return compact( 'url', 'label', 'current' );
		};
		return $this->get_views_links(
			array(
				'all'       => $link( __( 'All', 'golf-solitaire' ), array() ),
				'this-week' => $link( __( 'This week', 'golf-solitaire' ), $week( 0 ) ),
				'last-week' => $link( __( 'Last week', 'golf-solitaire' ), $week( -7 ) ),
				'removed'   => $link( __( 'Removed', 'golf-solitaire' ), array( 'status' => 'removed' ) ),
			)
		);
	}

	protected function get_bulk_actions(): array {
		return $this->selection->query['status'] ? array( 'restore' => __( 'Restore', 'golf-solitaire' ) ) : array( 'remove' => __( 'Remove', 'golf-solitaire' ) );
	}

	/** @param string $which */
	protected function extra_tablenav( $which ): void {
		if ( 'top' !== $which ) {
			return;
		}
		printf(
			'<div class="alignleft golf-row"><label>%s <input type="date" name="from" value="%s"></label><label>%s <input type="date" name="to" value="%s"></label>',
			esc_html__( 'From', 'golf-solitaire' ),
			esc_attr( $this->selection->query['from'] ?? '' ),
			esc_html__( 'To', 'golf-solitaire' ),
			esc_attr( $this->selection->query['to'] ?? '' )
		);
		// WordPress takes no bulk action when a button of this name is pressed.
		submit_button( __( 'Filter', 'golf-solitaire' ), '', 'filter_action', false );
		render_button_link( action_address( $this->selection->address(), 'download' ), __( 'Download CSV', 'golf-solitaire' ) );
		echo '</div>';
	}

	/** @param object $score */
	protected function column_cb( $score ): void {
		printf( '<input type="checkbox" name="ids[]" value="%d" aria-label="%s">', (int) $score->id, esc_attr( as_typed( "$score->name, $score->day" ) ) );
	}

	/** A phone shows only this column, so there it has the day and the strokes too. */
	protected function column_name( object $score ): void {
		render_player( $score->player_id, $score->name, ! $score->user_id, (bool) $score->is_banned );
		/* translators: 1: a date, 2: a score. */
		printf( '<div class="golf-narrow">%s</div>', esc_html( sprintf( __( '%1$s, strokes: %2$d', 'golf-solitaire' ), show_date( $score->day ), $score->strokes ) ) );
	}

	protected function column_series( object $score ): string {
		return esc_html( as_typed( series_label( $score->series ) ) );
	}

	protected function column_place( object $score ): string {
		if ( $score->is_removed ) {
			return esc_html__( 'Removed', 'golf-solitaire' );
		}
		return esc_html( $score->place ?? ( $score->is_banned ? __( 'None: banned', 'golf-solitaire' ) : __( 'None: not that day’s cards', 'golf-solitaire' ) ) );
	}

	/**
	 * @param object $score
	 * @param string $column
	 */
	protected function column_default( $score, $column ): string {
		return esc_html( $score->$column );
	}

	/**
	 * @param object $score
	 * @param string $column
	 * @param string $primary
	 */
	protected function handle_row_actions( $score, $column, $primary ): string {
		if ( $column !== $primary ) {
			return '';
		}
		$labels = $this->get_bulk_actions();
		$action = key( $labels );
		$hole   = as_typed( "$score->name, $score->day" );
		$links  = array(
			'replay' => sprintf( '<button type="button" class="button-link" data-replay="%s" data-title="%s">%s</button>', esc_attr( $score->replay ), esc_attr( $hole ), esc_html__( 'Replay', 'golf-solitaire' ) ),
			// WordPress shows a row's action named "delete" in red.
			'remove' === $action ? 'delete' : $action => sprintf(
				'<a href="%s" aria-label="%s">%s</a>',
				esc_url( action_address( $this->selection->address(), $action, array( 'ids' => array( $score->id ) ) ) ),
				esc_attr( "$labels[$action]: $hole" ),
				esc_html( $labels[ $action ] )
			),
		);
		return $this->row_actions( $links, true );
	}
}
